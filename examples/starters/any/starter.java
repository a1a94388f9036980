import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();

        // ABOUT_THE_PROBLEM
        // YOUR_TURN

        System.out.print(out);
    }
}
