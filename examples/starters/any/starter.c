#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int main(void) {
    // ABOUT_THE_PROBLEM
    // YOUR_TURN
    return 0;
}
