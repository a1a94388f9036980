import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        List<Integer> a = new LinkedList<>();
        for (String word : in.readLine().split(" ")) a.add(Integer.parseInt(word));
        Set<Integer> present = new HashSet<>(a);
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < n; i++) out.append(present.contains(a.get(i) + 1) ? "1\n" : "0\n");  // hot
        System.out.print(out);
    }
}
