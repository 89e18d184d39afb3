//! The customary names and numbers of the cases, as the sheet "Best 2x2 Algs" has them.

/// For each set that is defined by its bottom layer, in order, its groups. A group is its name, the
/// twists that its set leaves open, and a letter for each case. The letter numbers the arrangement
/// of the four top pieces in the corners that the set leaves open, from `a` for 0123 to `x` for 3210.
pub(super) const GROUPS: [&str; 15] = [
    // cll
    "sune 1101 xvpjwd, antisune 0222 xhpodm, pi 2211 xcjimd, u 2010 hnesbg, l 0120 wiqaou, t 1020 mdqnft, \
     h 1221 nqmt, oriented 0000 wq",
    // eg1
    "sune 1101 acpolu, antisune 0222 xqpodl, pi 2211 nvjswd, u 2010 qxeswd, l 0120 msqxed, t 1020 brhxfo, \
     h 1221 xqbe, oriented 0000 wqn",
    // leg1
    "sune 1101 nvptwg, antisune 0222 kqserl, pi 2211 nvesbg, u 2010 cnefld, l 0120 msqajd, t 1020 lrhapj, \
     h 1221 xhme, oriented 0000 shn",
    // eg2
    "sune 1101 kvptbu, antisune 0222 nvijrm, pi 2211 xvjslu, u 2010 qntpmu, l 0120 mpvkou, t 1020 wghxso, \
     h 1221 xhmt, oriented 0000 wqn",
    // tcll+
    "hammer 0112 ausebq, spaceship 2101 kcpuwt, stollery 0001 xcprol, pinwheel 1111 acf, two-face 0220 xocr, \
     turtle 0121 nhsdem, pinwheel-poser 2221 ahpgjb, gun 0202 kviujl",
    // tcll-
    "hammer 2012 nresmv, spaceship 2201 kvritw, stollery 0002 xvfgem, pinwheel 2222 nqt, two-face 1001 asqg, \
     turtle 2021 aqogfm, pinwheel-poser 1121 xcsdjw, gun 0101 ahfjgl",
    // ls1
    "oriented 000 jivmag, sune 111 opmuqk, antisune 222 oinquw, u-a 021 ftmdav, u-b 102 seahdb, \
     l-a 120 wkioqr, l-b 210 gcitkm, t-a 012 aqiedb, t-b 201 ubithn",
    // ls2
    "hammer 112 ornhlf, spaceship 211 jilkvg, stollery-a 010 eilkrc, stollery-b 001 esxdhm, \
     stollery-c 100 efrcbn, two-face 220 tqplnr, turtle 121 tpngvm, gun-a 202 opxrvl, gun-b 022 jiwadh",
    // ls3
    "hammer 221 ovmdxs, spaceship 212 jikwrc, stollery-a 020 tsbnrv, stollery-b 002 jiauvl, \
     stollery-c 200 tighmn, two-face 110 erfxbc, turtle 122 epbcua, gun-a 101 jikuhm, gun-b 011 jplnrv",
    // ls4
    "sune-a 101 jfnqmd, sune-b 110 jprbkc, sune-c 011 jihkub, pi-a 212 tpulhn, pi-b 122 epkvdl, u 200 ftglvn, \
     l 002 nrpelc, t 020 lriexv, h 221 buxvti",
    // ls5
    "hammer-a 201 tcdbxi, hammer-b 021 jxlgvi, spaceship-a 120 opucam, spaceship-b 012 opvmuk, \
     stollery 000 jphmnu, pinwheel 111 eskvdb, turtle-a 102 eiuqlk, turtle-b 210 tfcmkd, \
     pinwheel-poser 222 osvmnd",
    // ls6
    "hammer 220 tkuwci, spaceship 022 tiwvxu, two-face 001 tnpuvb, turtle 202 eikhbu, \
     pinwheel-poser-a 121 esvdxm, pinwheel-poser-b 112 eplcua, pinwheel-poser-c 211 tfamcu, gun-a 010 jicnmg, \
     gun-b 100 esdlqa",
    // ls7
    "antisune-a 202 jidbqn, antisune-b 220 jpqnwg, antisune-c 022 tfluac, pi-a 211 ephxbr, pi-b 121 efwrnh, \
     u 010 sjvxbd, l 001 vbptdx, t 100 hnijmr, h 112 nqrmep",
    // ls8
    "hammer 110 tickgw, spaceship 101 epkhmr, two-face 002 efnqbg, turtle 011 tpwdcn, \
     pinwheel-poser-a 122 oxrlpc, pinwheel-poser-b 221 tpxvmg, pinwheel-poser-c 212 tsmgqa, gun-a 200 jigbav, \
     gun-b 020 jsqarm",
    // ls9
    "hammer-a 012 trvalf, hammer-b 102 jlxcrf, spaceship-a 201 oprwnq, spaceship-b 120 oiqrxl, \
     stollery 000 eihbxd, pinwheel 222 tilrva, turtle-a 021 oiquxw, turtle-b 210 efgabh, \
     pinwheel-poser 111 oibnrh",
];

/// Named for the swap on top, then below. Each is a set's `oriented` case too.
pub(super) const PBL: [(&str, &str); 8] = [
    ("adj-none", "cll/oriented/1"),
    ("adj-adj", "eg1/oriented/1"),
    ("adj-diag", "eg2/oriented/1"),
    ("diag-none", "cll/oriented/2"),
    ("diag-adj", "eg1/oriented/2"),
    ("diag-diag", "eg2/oriented/2"),
    ("none-adj", "eg1/oriented/3"),
    ("none-diag", "eg2/oriented/3"),
];
