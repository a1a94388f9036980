import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/** Compiles and runs switched programs, one after another. `bulk/host.rs` has the protocol. */
public class Host {
  private static final int MOST_OUTPUT = 1 << 16;
  private static final List<String> FLAGS =
      List.of("-nowarn", "-proc:none", "-g:source,lines", "-Xmaxerrs", "99999",
              "-XDstringConcat=inline", "-XDshould-stop.ifError=FLOW");
  /** Goes at the end of each program. */
  private static final String SWITCHES =
      "\nclass Dw { static int[] on; static long fuel;"
      + " static int on(int unit) { if (--fuel < 0) throw new Error(); return on[unit]; }"
      + " static void exit(int code) { throw new SecurityException(\"\" + code); } }";

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
  private final JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(
      compiler.getStandardFileManager(null, null, null)) {
    @Override
    public JavaFileObject getJavaFileForOutput(Location where, String name,
                                               JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("class:///" + name), kind) {
        @Override
        public OutputStream openOutputStream() {
          return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
        }
      };
    }
  };
  private String mainClass;

  /** A new one for each run gives the program fresh static fields. */
  private class Loader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      ByteArrayOutputStream code = classes.get(name);
      if (code == null)
        return super.loadClass(name, resolve);
      Class<?> known = findLoadedClass(name);
      return known != null ? known : defineClass(name, code.toByteArray(), 0, code.size());
    }
  }

  private static class Output extends ByteArrayOutputStream {
    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
      if (count > MOST_OUTPUT)
        throw new Error();
      super.write(bytes, from, length);
    }
  }

  private String load(String name, String text, PrintStream errors) {
    mainClass = name;
    classes.clear();
    JavaFileObject source =
        new SimpleJavaFileObject(URI.create("text:///Main.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoresErrors) {
            return text.replace("System.exit(", "Dw.exit(") + SWITCHES;
          }

          @Override
          public boolean isNameCompatible(String publicClass, JavaFileObject.Kind kind) {
            return !publicClass.endsWith("-info");
          }
        };
    DiagnosticListener<JavaFileObject> listener = found -> {
      if (found.getKind() == Diagnostic.Kind.ERROR)
        errors.println("Main.java:" + found.getLineNumber());
    };
    return compiler.getTask(null, files, listener, FLAGS, null, List.of(source)).call() ? "ok"
                                                                                        : "refused";
  }

  private String run(long milliseconds, String switches, byte[] input, PrintStream output)
      throws ReflectiveOperationException {
    int[] on = new int[1 << 12];
    StringTokenizer numbers = new StringTokenizer(switches, ",");
    while (numbers.hasMoreTokens())
      on[Integer.parseInt(numbers.nextToken())] = Integer.parseInt(numbers.nextToken());
    Loader loader = new Loader();
    set(loader.loadClass("Dw", false), "on", on);
    set(loader.loadClass("Dw", false), "fuel", milliseconds * 5000);
    System.setIn(new ByteArrayInputStream(input));
    System.setOut(output);
    Method main = loader.loadClass(mainClass, false).getDeclaredMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
      return "ok";
    } catch (InvocationTargetException | LinkageError wrapped) {
      Throwable error = wrapped.getCause() == null ? wrapped : wrapped.getCause();
      if (error instanceof SecurityException && "0".equals(error.getMessage()))
        return "ok";
      for (StackTraceElement frame : error.getStackTrace()) {
        if ("Main.java".equals(frame.getFileName()))
          return "" + frame.getLineNumber();
      }
      return "0";
    }
  }

  private static void set(Class<?> holder, String name, Object value)
      throws ReflectiveOperationException {
    java.lang.reflect.Field field = holder.getDeclaredField(name);
    field.setAccessible(true);
    field.set(null, value);
  }

  @SuppressWarnings("deprecation") // It reads a line as bytes, which is what is wanted.
  public static void main(String[] arguments) throws Exception {
    DataInputStream requests = new DataInputStream(System.in);
    PrintStream replies = System.out;
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    Host host = new Host();
    for (String line; (line = requests.readLine()) != null;) {
      String[] words =
          new String(line.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8).split(" ");
      byte[] body = requests.readNBytes(Integer.parseInt(words[words.length - 1]));
      Output output = new Output();
      PrintStream printer = new PrintStream(output, false, StandardCharsets.UTF_8);
      String status = words[0].equals("run")
                          ? host.run(Long.parseLong(words[1]), words[2], body, printer)
                          : host.load(words[1], new String(body, StandardCharsets.UTF_8), printer);
      ByteArrayOutputStream reply = new ByteArrayOutputStream();
      reply.writeBytes(("\u001e" + status + " " + output.size() + "\n").getBytes());
      output.writeTo(reply);
      reply.writeTo(replies);
      replies.flush();
    }
  }
}
