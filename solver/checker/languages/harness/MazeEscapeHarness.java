import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Calls a Java solution, each time through a new class loader, which gives it new static fields. */
public class MazeEscapeHarness {
    static final Map<String, byte[]> CLASSES = new HashMap<>();
    static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    static String token;

    static class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                if (!CLASSES.containsKey(name)) {
                    CLASSES.put(name, Files.readAllBytes(Paths.get(name.replace('.', '/') + ".class")));
                }
            } catch (IOException | InvalidPathException error) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
        }
    }

    /** Passes on the first of what is printed. The code may close it. */
    static class Capped extends OutputStream {
        int room = 8004;

        @Override
        public void write(int letter) throws IOException {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] data, int first, int count) throws IOException {
            count = Math.min(count, room);
            room -= count;
            if (count > 0) OUT.write(data, first, count);
        }
    }

    static void say(String kind, int line, Object text) throws IOException {
        String brief = String.valueOf(text).replace('\n', ' ');
        brief = brief.substring(0, Math.min(300, brief.length()));
        OUT.write(("\n" + token + kind + "\t" + line + "\t" + brief + "\n").getBytes("UTF-8"));
    }

    static int lineOf(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        // Which line overflows the stack changes from run to run, so the first that recurs is given.
        boolean overflow = error instanceof StackOverflowError;
        int first = Integer.MAX_VALUE;
        for (int at = overflow ? frames.length / 2 : 0; at < frames.length; at++) {
            if (!CLASSES.containsKey(frames[at].getClassName())) continue;
            if (!overflow) return Math.max(0, frames[at].getLineNumber());
            first = Math.min(first, frames[at].getLineNumber());
        }
        return first == Integer.MAX_VALUE ? 0 : Math.max(0, first);
    }

    /** The first of the classes that has a solution, whatever it is called. */
    static String classWithSolution(List<String> names) {
        for (String name : names) {
            try {
                new Loader().loadClass(name).getDeclaredMethod("solution", String[].class);
                return name;
            } catch (ReflectiveOperationException error) {
                // Try the next.
            }
        }
        return "Solution";
    }

    static void call(String name, String[] maps) throws IOException {
        try {
            Class<?> type = new Loader().loadClass(name);
            Method method = type.getDeclaredMethod("solution", String[].class);
            method.setAccessible(true);
            Object owner = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            Object value = method.invoke(owner, (Object) maps);
            say(value instanceof Integer || value instanceof Long ? "number" : "value", 0, value);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable error = wrapper.getCause();
            if (error instanceof OutOfMemoryError) say("memory", 0, "");
            else say(error instanceof StackOverflowError ? "stack" : "crash", lineOf(error), error);
        } catch (OutOfMemoryError error) {
            say("memory", 0, "");
        } catch (ReflectiveOperationException error) {
            say("missing", 0, "class Solution { public int solution(String[] maps) }");
        }
    }

    public static void main(String[] arguments) throws IOException {
        token = arguments[0];
        // From a file, because a package may have a Korean name, which not every command line can carry.
        String name = classWithSolution(Files.readAllLines(Paths.get("class-names.txt")));
        BufferedReader mazes = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String maze; (maze = mazes.readLine()) != null; ) {
            PrintStream printed = new PrintStream(new Capped(), true, "UTF-8");
            System.setIn(new ByteArrayInputStream(new byte[0]));
            System.setOut(printed);
            System.setErr(printed);
            say("begin", 0, 0);
            call(name, maze.split(","));
        }
        Runtime.getRuntime().halt(0);
    }
}
