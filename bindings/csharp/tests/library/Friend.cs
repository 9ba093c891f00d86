// Compiled into the library for the tests, which compare its internal structs and imports with the C ones.
[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Tests")]
