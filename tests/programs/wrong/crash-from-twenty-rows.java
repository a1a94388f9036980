// verdict: runtime-error
// rules: limits
// ids: many-rows
// commands: 1
// Numbers rows from 1 in an array of 20, so a twentieth row does not fit.
import java.io.*;
import java.util.*;

public class Main {
    static int[] dx = {0, 0, -1, 1};
    static int[] dy = {1, -1, 0, 0};
    // 0 위, 1 아래, 2 동, 3 서, 4 북, 5 남
    static int[][] cycle = {{0, 3, 1, 2}, {0, 2, 1, 3}, {0, 5, 1, 4}, {0, 4, 1, 5}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        int x = Integer.parseInt(st.nextToken()) + 1, y = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        int[][] map = new int[20][20];
        for (int i = 1; i <= n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) map[i][j] = Integer.parseInt(st.nextToken()); // <- here
        }
        int[] dice = new int[6];
        StringBuilder sb = new StringBuilder();
        st = new StringTokenizer(br.readLine());
        while (k-- > 0) {
            int d = Integer.parseInt(st.nextToken()) - 1;
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 1 || ny < 0 || nx > n || ny >= m) continue;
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
