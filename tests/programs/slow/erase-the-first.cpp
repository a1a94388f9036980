#include <cstdio>
#include <set>
#include <vector>
using namespace std;
int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int &x : a) scanf("%d", &x);
    set<int> present(a.begin(), a.end());
    while (!a.empty()) {
        puts(present.count(a[0] + 1) ? "1" : "0");
        a.erase(a.begin());  // hot
    }
}
