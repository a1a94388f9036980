// verdict: accepted
// warnings: java-package, java-class-name
// No mistake: as Eclipse leaves it, with a Scanner and a copy of the old faces.
package simulation;

import java.util.Scanner;

public class DiceRoll {
	static int N, M, r, c;
	static int[][] map;
	static int[] dice = new int[7];
	static int[] dr = { 0, 0, 0, -1, 1 };
	static int[] dc = { 0, 1, -1, 0, 0 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		N = sc.nextInt();
		M = sc.nextInt();
		r = sc.nextInt();
		c = sc.nextInt();
		int K = sc.nextInt();
		map = new int[N][M];
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < M; j++) {
				map[i][j] = sc.nextInt();
			}
		}
		for (int i = 0; i < K; i++) {
			int dir = sc.nextInt();
			int nr = r + dr[dir];
			int nc = c + dc[dir];
			if (isIn(nr, nc)) {
				roll(dir);
				if (map[nr][nc] == 0) {
					map[nr][nc] = dice[6];
				} else {
					dice[6] = map[nr][nc];
					map[nr][nc] = 0;
				}
				r = nr;
				c = nc;
				System.out.println(dice[1]);
			}
		}
	}

	static boolean isIn(int row, int col) {
		return 0 <= row && row < N && 0 <= col && col < M;
	}

	static void roll(int dir) {
		int[] old = dice.clone();
		switch (dir) {
		case 1:
			dice[1] = old[4];
			dice[3] = old[1];
			dice[4] = old[6];
			dice[6] = old[3];
			break;
		case 2:
			dice[1] = old[3];
			dice[3] = old[6];
			dice[4] = old[1];
			dice[6] = old[4];
			break;
		case 3:
			dice[1] = old[5];
			dice[2] = old[1];
			dice[5] = old[6];
			dice[6] = old[2];
			break;
		case 4:
			dice[1] = old[2];
			dice[2] = old[6];
			dice[5] = old[1];
			dice[6] = old[5];
			break;
		}
	}
}
