// Stands in for the package Polly, so that the .NET client compiles without NuGet.
// The client calls it only if an app has set a retry policy.

using System;
using System.Threading.Tasks;

namespace Polly;

public enum OutcomeType { Successful }

public record PolicyResult<T>(OutcomeType Outcome, T Result, Exception FinalException);

public interface ISyncPolicy<T>;

public interface IAsyncPolicy<T>
{
    Task<PolicyResult<T>> ExecuteAndCaptureAsync(Func<Task<T>> action);
}
