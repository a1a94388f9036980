import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        List<Integer> a = new ArrayList<>();
        for (String word : in.readLine().split(" ")) a.add(Integer.parseInt(word));
        Set<Integer> present = new HashSet<>(a);
        StringBuilder out = new StringBuilder();
        for (int x : a) out.append(present.contains(x + 1) ? "1\n" : "0\n");
        int at = 0;
        while (at < n) {
            if (n < 3) at++;
        }
        System.out.print(out);
    }
}
