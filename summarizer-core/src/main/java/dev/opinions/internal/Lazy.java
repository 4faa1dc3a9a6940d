package dev.opinions.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made on first use, by one thread. A failed attempt is not remembered. */
public final class Lazy<T> {
  private final Supplier<T> maker;
  private volatile @Nullable T value;

  public Lazy(Supplier<T> maker) {
    this.maker = maker;
  }

  public T get() {
    T made = value;
    return made != null ? made : make();
  }

  private synchronized T make() {
    T made = value;
    if (made == null) {
      made = maker.get();
      value = made;
    }
    return made;
  }
}
