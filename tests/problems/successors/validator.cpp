// For each of N numbers, print 1 if the next higher number is among them too, and else 0.
#include "testlib.h"

int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 400000, "N");
    inf.readEoln();
    inf.readInts(n, 1, 1000000000, "A");
    inf.readEoln();
    inf.readEof();
}
