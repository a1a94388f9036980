// verdict: accepted
// No mistake: keeps the map in one row.
#include <stdio.h>
#include <string.h>

enum { TOP, BOTTOM, EAST, WEST, NORTH, SOUTH };
const int FROM[4][6] = {
    {WEST, EAST, TOP, BOTTOM, NORTH, SOUTH},
    {EAST, WEST, BOTTOM, TOP, NORTH, SOUTH},
    {SOUTH, NORTH, EAST, WEST, TOP, BOTTOM},
    {NORTH, SOUTH, EAST, WEST, BOTTOM, TOP},
};
const int DR[] = {0, 0, -1, 1}, DC[] = {1, -1, 0, 0};
int tiles[500], face[6], old[6];

int main() {
    int height, width, row, col, total;
    scanf("%d %d %d %d %d", &height, &width, &row, &col, &total);
    for (int i = 0; i < height * width; i++) scanf("%d", tiles + i);
    for (int t = 0; t < total; t++) {
        int way;
        scanf("%d", &way);
        way--;
        int r = row + DR[way], c = col + DC[way];
        if (r < 0 || r >= height || c < 0 || c >= width) continue;
        row = r;
        col = c;
        memcpy(old, face, sizeof face);
        for (int f = 0; f < 6; f++) face[f] = old[FROM[way][f]];
        int at = row * width + col;
        if (tiles[at] == 0) tiles[at] = face[BOTTOM];
        else {
            face[BOTTOM] = tiles[at];
            tiles[at] = 0;
        }
        printf("%d\n", face[TOP]);
    }
}
