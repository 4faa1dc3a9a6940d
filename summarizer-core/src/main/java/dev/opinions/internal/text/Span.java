package dev.opinions.internal.text;

/** The tokens from {@code from} up to, but without, {@code to}. */
record Span(int from, int to) {}
