// verdict: accepted
// No mistake: keeps the die as its net, and takes a step back from a wall.
#include <iostream>
#define MAX 20
using namespace std;

int map_[MAX][MAX];
int net[4][3];

int main()
{
	int n, m, row, col, k;
	cin >> n >> m >> row >> col >> k;
	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < m; j++)
		{
			cin >> map_[i][j];
		}
	}
	for (int t = 0; t < k; t++)
	{
		int cmd;
		cin >> cmd;
		int nr = row, nc = col;
		if (cmd == 1) nc++;
		else if (cmd == 2) nc--;
		else if (cmd == 3) nr--;
		else nr++;
		if (nr < 0 || nr > n - 1 || nc < 0 || nc > m - 1)
			continue;
		row = nr;
		col = nc;
		int tmp = net[3][1];
		if (cmd == 1)
		{
			net[3][1] = net[1][2];
			net[1][2] = net[1][1];
			net[1][1] = net[1][0];
			net[1][0] = tmp;
		}
		else if (cmd == 2)
		{
			net[3][1] = net[1][0];
			net[1][0] = net[1][1];
			net[1][1] = net[1][2];
			net[1][2] = tmp;
		}
		else if (cmd == 3)
		{
			net[3][1] = net[0][1];
			net[0][1] = net[1][1];
			net[1][1] = net[2][1];
			net[2][1] = tmp;
		}
		else
		{
			net[3][1] = net[2][1];
			net[2][1] = net[1][1];
			net[1][1] = net[0][1];
			net[0][1] = tmp;
		}
		if (map_[row][col] != 0)
		{
			net[3][1] = map_[row][col];
			map_[row][col] = 0;
		}
		else
			map_[row][col] = net[3][1];
		cout << net[1][1] << endl;
	}
}
