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
        while (!a.isEmpty()) {
            int x = a.remove(0);  // hot
            out.append(present.contains(x + 1) ? "1\n" : "0\n");
        }
        System.out.print(out);
    }
}
