import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        List<Integer> a = new ArrayList<>();
        for (String word : in.readLine().split(" ")) a.add(Integer.parseInt(word));
        List<Integer> present = new ArrayList<>(a);
        StringBuilder out = new StringBuilder();
        for (int x : a) out.append(present.contains(x + 1) ? "1\n" : "0\n");  // hot
        System.out.print(out);
    }
}
