import java.util.Arrays;
import java.util.Scanner;

// The judge wants no public class Solution.
public class Main {
    static final char UNUSED = 'é';

    static boolean descendsTo(int p, int q, int a, int b) {
        if (p == 0) return a == 0 && b == q;
        return (a == p && b <= q && (q - b) % p == 0) || descendsTo(q % p, p, a, b);
    }

    static int[] lowered(Scanner in) {
        int[] three = {in.nextInt() - 1, in.nextInt() - 1, in.nextInt() - 1};
        Arrays.sort(three);
        return three;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int[] board = lowered(in), start = lowered(in);
            boolean yes = Arrays.equals(board, start);
            for (int pair = 0; pair < 3 && board[0] + board[1] == board[2]; pair++) {
                yes |= descendsTo(board[0], board[1], start[pair / 2], start[(pair + 3) / 2]);
            }
            System.out.println(yes ? "Yes" : "No");
        }
    }
}
