#include <iostream>
using namespace std;
long long fib(int n) {
    if (n < 2) return n;
    return fib(n - 1) + fib(n - 2);  // busy
}
int main() {
    int n;
    cin >> n;
    cout << fib(n);
}
