#include <stdio.h>

int main(void) {
    int n, value;
    if (scanf("%d", &n) != 1 || n < 1 || getchar() != '\n') return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &value) != 1 || getchar() != (i + 1 < n ? ' ' : '\n')) return 1;
    }
    return getchar() != EOF;
}
