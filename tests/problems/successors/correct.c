#include <stdio.h>
#include <stdlib.h>

int a[400000], sorted[400000];

int compare(const void *one, const void *other) { return *(const int *)one - *(const int *)other; }

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]), sorted[i] = a[i];
    qsort(sorted, n, sizeof(int), compare);
    for (int i = 0; i < n; i++) {
        int next = a[i] + 1;
        puts(bsearch(&next, sorted, n, sizeof(int), compare) ? "1" : "0");
    }
}
