#include <iostream>
#include <queue>
using namespace std;
bool seen[100001];
int main() {
    int start, goal;
    cin >> start >> goal;
    queue<pair<int, int>> q;
    q.push({start, 0});
    while (q.front().first != goal) {
        auto [at, time] = q.front();  // busy
        q.pop();
        seen[at] = true;
        for (int next : {at - 1, at + 1, 2 * at})
            if (0 <= next && next <= 100000 && !seen[next]) q.push({next, time + 1});
    }
    cout << q.front().second;
}
