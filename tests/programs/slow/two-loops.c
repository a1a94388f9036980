#include <stdio.h>
int n, a[400000];
int has(int wanted) {
    for (int i = 0; i < n; i++)
        if (a[i] == wanted) return 1;  // busy
    return 0;
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) printf("%d\n", has(a[i] + 1));
}
