#include <cstdio>
#include <set>
#include <vector>
using namespace std;
bool has(set<int> all, int x) { return all.count(x); }
int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int &x : a) scanf("%d", &x);
    set<int> present(a.begin(), a.end());
    for (int x : a) puts(has(present, x + 1) ? "1" : "0");  // hot
}
