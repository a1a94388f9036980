// verdict: wrong-answer
// rules: start
// ids: start-swapped
// commands: 1
// warnings: ignores-input
// Reads a sample that is pasted into a string.
import java.io.*;
import java.util.*;

public class Main {
    static int[] dx = {0, 0, -1, 1};
    static int[] dy = {1, -1, 0, 0};
    // 0 위, 1 아래, 2 동, 3 서, 4 북, 5 남
    static int[][] cycle = {{0, 3, 1, 2}, {0, 2, 1, 3}, {0, 5, 1, 4}, {0, 4, 1, 5}};

    static String sample = "2 2 0 0 3\r\n" + // <- here
        "0 5\r\n" +
        "6 7\r\n" +
        "1 4 2";

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new StringReader(sample));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        int y = Integer.parseInt(st.nextToken()), x = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        int[] dice = new int[6];
        StringBuilder sb = new StringBuilder();
        st = new StringTokenizer(br.readLine());
        while (k-- > 0) {
            int d = Integer.parseInt(st.nextToken()) - 1;
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            x = nx;
            y = ny;
            int temp = dice[0];
            for (int i = 0; i < 3; i++) dice[cycle[d][i]] = dice[cycle[d][i + 1]];
            dice[cycle[d][3]] = temp;
            if (map[x][y] == 0) {
                map[x][y] = dice[1];
            } else {
                dice[1] = map[x][y];
                map[x][y] = 0;
            }
            sb.append(dice[0]).append('\n');
        }
        System.out.print(sb);
    }
}
