// The judge's driver for C#. The runtime itself prints an exception that the solution throws.
namespace Snakemaze;

using System.Reflection;

internal static class Driver {
    private const int CannotLoad = 65;
    private const BindingFlags Any =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    // What an altered copy of a solution calls. ../../probe.h describes it.
    internal static int variant;
    private static long fuel;
    internal static bool tick() => --fuel >= 0 ? true : throw new TimeoutException();

    private static object Solve(MethodInfo entry, string digits) {
        int[][] grid = digits.Select(digit => digit - '0').Chunk((int)Math.Sqrt(digits.Length)).ToArray();
        object owner = entry.IsStatic ? null : Activator.CreateInstance(entry.DeclaringType, true);
        return entry.Invoke(owner, BindingFlags.DoNotWrapExceptions, null, new object[] { grid }, null);
    }

    private static string Probe(MethodInfo entry, string[] words) {
        (variant, fuel) = (int.Parse(words[1]), long.Parse(words[2]));
        try {
            return $"{Solve(entry, words[0])}\t{fuel}\t";
        } catch (Exception) {
            return $"stopped\t{fuel}\t";
        }
    }

    private static void Serve() {
        MethodInfo entry = typeof(Driver).Assembly.GetTypes()
            .OrderBy(type => type.Name != "Solution")
            .Select(type => type.GetMethod("MinimumMoves", Any, new[] { typeof(int[][]) }))
            .FirstOrDefault(method => method is { IsAbstract: false });
        if (entry == null) Environment.Exit(CannotLoad);
        using var mazes = new StreamReader(Open("mazes", FileAccess.Read));
        using var answers = new StreamWriter(Open("answers", FileAccess.Write)) { AutoFlush = true };
        answers.Write("ready\n");
        while (mazes.ReadLine() is string line) {
            string[] words = line.Split(' ');
            answers.Write($"{(words.Length > 1 ? Probe(entry, words) : Solve(entry, line))}\n");
        }
    }

    private static FileStream Open(string name, FileAccess access) =>
        new(name, FileMode.Open, access, FileShare.ReadWrite);

    // A frame is small, and an overflow prints every one, so the stack is no larger than it must be.
    private static void Main() => new System.Threading.Thread(Serve, 16 << 20).Start();
}
