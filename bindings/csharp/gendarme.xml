<!-- The families of rules that find faults. Those of design and naming are for .NET Framework class libraries. -->
<gendarme>
  <ruleset name="default">
    <!-- A Handle belongs to the object that it is passed to. -->
    <rules include="*" exclude="EnsureLocalDisposalRule" from="Gendarme.Rules.Correctness.dll" />
    <rules include="*" from="Gendarme.Rules.Concurrency.dll" />
    <rules include="*" from="Gendarme.Rules.Portability.dll" />
    <!-- A callback catches everything and throws it again later; FixstepException is made only inside; and it is
         NativeObject.Handle that throws for an object that was disposed of. -->
    <rules include="*" from="Gendarme.Rules.Exceptions.dll"
           exclude="DoNotSwallowErrorsCatchingNonSpecificExceptionsRule | MissingExceptionConstructorsRule |
                    UseObjectDisposedExceptionRule" />
  </ruleset>
</gendarme>
