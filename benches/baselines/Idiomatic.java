// What a learner would submit: BufferedReader, StringTokenizer and StringBuilder.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Idiomatic {
  static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));
  static StringTokenizer tokens = new StringTokenizer("");

  static int next() throws IOException {
    while (!tokens.hasMoreTokens())
      tokens = new StringTokenizer(INPUT.readLine());
    return Integer.parseInt(tokens.nextToken());
  }

  public static void main(String[] args) throws IOException {
    int n = next(), m = next(), x = next(), y = next(), k = next();
    int[][] map = new int[n][m];
    for (int[] row : map)
      for (int j = 0; j < m; j++)
        row[j] = next();
    int[] dx = {0, 0, -1, 1}, dy = {1, -1, 0, 0}, die = new int[6];
    int[][] rings = {{0, 4, 1, 5}, {0, 5, 1, 4}, {0, 2, 1, 3}, {0, 3, 1, 2}};
    StringBuilder answer = new StringBuilder();
    while (k-- > 0) {
      int way = next() - 1, nx = x + dx[way], ny = y + dy[way];
      if (nx < 0 || nx >= n || ny < 0 || ny >= m)
        continue;
      x = nx;
      y = ny;
      int[] ring = rings[way];
      int last = die[ring[3]];
      for (int i = 3; i > 0; i--)
        die[ring[i]] = die[ring[i - 1]];
      die[0] = last;
      if (map[x][y] == 0) {
        map[x][y] = die[1];
      } else {
        die[1] = map[x][y];
        map[x][y] = 0;
      }
      answer.append(die[0]).append('\n');
    }
    System.out.print(answer);
  }
}
