#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    // ABOUT_THE_PROBLEM
    // YOUR_TURN
    return 0;
}
