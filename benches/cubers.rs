//! A cuber's commands as whole processes, beside `fewest --version`.

mod processes;
mod timing;

use fewest::cube::Scrambler;

use processes::{fewest, file, memory, output, run};
use timing::{is_wanted, medians, report};

fn main() {
    let sections: [(&str, fn()); 2] = [("algs", algs), ("analysis", analysis)];
    sections.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, section)| section());
}

fn algs() {
    let [cll, all] = ["cll", "all"].map(|cases| move || fewest(&format!("cube algs {cases}"), None));
    assert_eq!([cll, all].map(|list| output(list()).lines().count()), [5 * 42, 5 * 758]);
    let sheets = [3, 30]
        .map(|top| file(&format!("top{top}.csv"), output(fewest(&format!("cube algs all --top {top} --csv"), None))));
    let check = |size: usize| fewest("cube check --json --file", Some(&sheets[size]));
    let [version, few, many] = medians(21, [&mut run(fewest("--version", None)), &mut run(cll()), &mut run(all())]);
    report("baseline: fewest --version", version, "");
    report("the top five for cll", few, &memory(cll()));
    report("the top five for all 758 cases", many, &memory(all()));
    for size in 0..2 {
        let what = format!("checking a sheet of {} algorithms", output(check(size)).lines().count() - 1);
        report(&what, medians(11, [&mut run(check(size))])[0], &memory(check(size)));
    }
}

fn analysis() {
    let one = |cases: &str| fewest(&format!("cube analyze U F U2 F R' F U2 F U2 R U --json --case {cases}"), None);
    assert_eq!(output(one("all")).matches("\"solution\"").count(), 5);
    let [version, usual, all] =
        medians(101, [&mut run(fewest("--version", None)), &mut run(one("cll,eg1,leg1,eg2")), &mut run(one("all"))]);
    report("baseline: fewest --version", version, "");
    report("one scramble, the usual sets", usual, "");
    report("one scramble, every set", all, "");
    for solves in [10_000, 100_000] {
        let rows = Scrambler::new(1).take(solves).map(|moves| format!("[[0,4100],\"{moves}\",\"\",1735812000]"));
        let export = file("practice.txt", format!("{{\"session1\":[{}]}}", rows.collect::<Vec<String>>().join(",")));
        let analyze = || fewest("cube analyze --json --file", Some(&export));
        assert_eq!(output(analyze()).lines().count(), solves + 1);
        report(
            &format!("an export of {solves} solves"),
            medians(1 + 20_000 / solves, [&mut run(analyze())])[0],
            &memory(analyze()),
        );
    }
    let [mut plain, mut drills, mut hidden] = ["", " --case eg1/sune,tcll+", " --case cll --first 4"]
        .map(|flags| run(fewest(&format!("cube scramble --json --count 100000{flags}"), None)));
    let times = medians(5, [&mut plain, &mut drills, &mut hidden]);
    for (what, time) in
        ["baseline: 100,000 scrambles", "100,000 drills", "100,000 drills behind a first step"].into_iter().zip(times)
    {
        report(what, time, "");
    }
}
