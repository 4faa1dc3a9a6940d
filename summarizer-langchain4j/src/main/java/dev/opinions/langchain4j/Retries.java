package dev.opinions.langchain4j;

import dev.langchain4j.exception.HttpException;
import dev.opinions.api.LanguageModelException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Repeats a request after HTTP 429 or 5xx, with growing waits, under one deadline. LangChain4j's
 * own retries have no deadline, and would also repeat a request that timed out and may have been
 * billed.
 */
record Retries(Duration timeout, Duration firstWait) {
  private static final int ATTEMPTS = 6;

  <T> T run(Callable<T> request) {
    long deadline = System.nanoTime() + timeout.toNanos();
    long wait = firstWait.toNanos();
    try {
      for (int attempt = 1; ; attempt++, wait *= 2) {
        try {
          return once(request, deadline);
        } catch (RuntimeException e) {
          // The jitter keeps clients that failed together from returning together.
          long pause = wait + ThreadLocalRandom.current().nextLong(wait / 4 + 1);
          if (!isPassing(e) || attempt == ATTEMPTS || pause >= deadline - System.nanoTime()) {
            throw e;
          }
          TimeUnit.NANOSECONDS.sleep(pause);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private static boolean isPassing(RuntimeException e) {
    return Failures.find(e, HttpException.class)
        .filter(http -> http.statusCode() == 429 || http.statusCode() >= 500)
        .isPresent();
  }

  /** Uses a thread, because the JDK client's timeout ends with the headers and a body can hang. */
  private <T> T once(Callable<T> request, long deadline) throws InterruptedException {
    FutureTask<T> task = new FutureTask<>(request);
    Thread thread = new Thread(task, "language-model-request");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      throw new LanguageModelException(
          "The language model timed out after %s s: raise the timeout if it is merely slow"
              .formatted(timeout.toMillis() / 1000.0));
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      task.cancel(true);
    }
  }
}
