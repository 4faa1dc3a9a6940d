package dev.opinions.api;

/** Measures text in a language model's tokens. Must be safe to call from several threads. */
@FunctionalInterface
public interface TokenCounter {

  int count(String text);
}
