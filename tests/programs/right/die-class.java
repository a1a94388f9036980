// verdict: accepted
// No mistake: a class for the die, with a method for each roll, and a BufferedWriter.
import java.io.*;

public class Main {
    static class Die {
        int up, down, left, right, front, back;

        void east() {
            int tmp = up;
            up = left;
            left = down;
            down = right;
            right = tmp;
        }

        void west() {
            int tmp = up;
            up = right;
            right = down;
            down = left;
            left = tmp;
        }

        void north() {
            int tmp = up;
            up = front;
            front = down;
            down = back;
            back = tmp;
        }

        void south() {
            int tmp = up;
            up = back;
            back = down;
            down = front;
            front = tmp;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        String[] first = br.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int m = Integer.parseInt(first[1]);
        int x = Integer.parseInt(first[2]);
        int y = Integer.parseInt(first[3]);
        int[][] board = new int[n][m];
        for (int i = 0; i < n; i++) {
            String[] line = br.readLine().split(" ");
            for (int j = 0; j < m; j++) {
                board[i][j] = Integer.parseInt(line[j]);
            }
        }
        Die die = new Die();
        for (String word : br.readLine().split(" ")) {
            int command = Integer.parseInt(word);
            if (command == 1) {
                if (y == m - 1) continue;
                y++;
                die.east();
            } else if (command == 2) {
                if (y == 0) continue;
                y--;
                die.west();
            } else if (command == 3) {
                if (x == 0) continue;
                x--;
                die.north();
            } else {
                if (x == n - 1) continue;
                x++;
                die.south();
            }
            if (board[x][y] == 0) {
                board[x][y] = die.down;
            } else {
                die.down = board[x][y];
                board[x][y] = 0;
            }
            bw.write(die.up + "\n");
        }
        bw.flush();
    }
}
