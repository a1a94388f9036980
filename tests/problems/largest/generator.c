#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    unsigned state = atoi(words[1]) * 2654435761u;
    int n = 4 + state % 3;
    printf("%d\n", n);
    for (int i = 0; i < n; i++) {
        state = state * 1103515245u + 12345;
        printf("%d%c", (int)(state >> 16) % 200 - 180, i + 1 < n ? ' ' : '\n');
    }
    return 0;
}
