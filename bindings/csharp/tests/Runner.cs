using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Fixstep.Tests
{
    // Runs each public static method of each class whose name ends in "Tests".
    static class Runner
    {
        static int Main()
        {
            MethodInfo[] tests = typeof(Runner).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} of {tests.Length} tests passed");
            return passed > 0 && passed == tests.Length ? 0 : 1;
        }

        static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"{test.DeclaringType.Name}.{test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }

    static class Files
    {
        public static string Of(string name) =>
            System.IO.Path.Combine(Environment.GetEnvironmentVariable("FIXSTEP_TESTS"), name);
    }

    static class Expect
    {
        public static void That(bool holds, string what = "a condition")
        {
            if (!holds) throw new Exception($"expected {what}");
        }

        public static void Equal<T>(T expected, T actual)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual))
                throw new Exception($"{actual} is not {expected}");
        }

        public static void Near(double expected, double actual, double within = 1e-6) =>
            That(Math.Abs(expected - actual) <= within, $"{expected}, not {actual}");

        public static T Throws<T>(Action act, string words = "") where T : Exception
        {
            try
            {
                act();
            }
            catch (T error)
            {
                That(error.Message.Contains(words), $"\"{words}\" in \"{error.Message}\"");
                return error;
            }
            throw new Exception($"expected a {typeof(T).Name}");
        }

        public static void Fails(Status status, Action act, string words = "") =>
            Equal(status, Throws<FixstepException>(act, words).Status);
    }
}
