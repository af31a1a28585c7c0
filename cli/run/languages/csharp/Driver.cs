// The judge's driver for C#. The runtime itself prints an exception that the solution throws.
namespace Snakemaze;

using System.Reflection;

internal static class Driver {
    private const int CannotLoad = 65;
    private const BindingFlags Any =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    private static void Serve() {
        MethodInfo entry = typeof(Driver).Assembly.GetTypes()
            .OrderBy(type => type.Name != "Solution")
            .Select(type => type.GetMethod("MinimumMoves", Any, new[] { typeof(int[][]) }))
            .FirstOrDefault(method => method is { IsAbstract: false });
        if (entry == null) {
            Console.Error.WriteLine("There is no method MinimumMoves(int[][]).");
            Environment.Exit(CannotLoad);
        }
        using var mazes = new StreamReader(Open("mazes", FileAccess.Read));
        using var answers = new StreamWriter(Open("answers", FileAccess.Write)) { AutoFlush = true };
        answers.Write("ready\n");
        while (mazes.ReadLine() is string line) {
            int[][] grid = line.Select(digit => digit - '0').Chunk((int)Math.Sqrt(line.Length)).ToArray();
            object owner = entry.IsStatic ? null : Activator.CreateInstance(entry.DeclaringType, true);
            object[] arguments = { grid };
            answers.Write($"{entry.Invoke(owner, BindingFlags.DoNotWrapExceptions, null, arguments, null)}\n");
        }
    }

    private static FileStream Open(string name, FileAccess access) =>
        new(name, FileMode.Open, access, FileShare.ReadWrite);

    // A frame is small, and an overflow prints every one, so the stack is no larger than it must be.
    private static void Main() => new System.Threading.Thread(Serve, 16 << 20).Start();
}
