import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // ABOUT_THE_HEADER
        int n = in.nextInt(), m = in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        int k = in.nextInt();
        int[][] board = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                board[i][j] = in.nextInt();
            }
        }

        for (int i = 0; i < k; i++) {
            // ABOUT_THE_COMMANDS
            int command = in.nextInt();
            // YOUR_TURN
        }
    }
}
