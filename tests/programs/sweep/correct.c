#include <stdio.h>

int main(void) {
    static int n, best = -1000, value;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &value);
        if (value > best) best = value;
    }
    printf("%d\n", best);
    return 0;
}
