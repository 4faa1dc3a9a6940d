package dev.opinions.corpus;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one column's ratings as stars out of five, converting only from a scale that is stated. */
final class Ratings {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?iu)(?:rated\\h+)?(-?\\d{1,9}(?:[.,]\\d+)?)\\h*(?:stars?\\h*)?"
              + "(?:(?:/|out of|of|von|sur|de|su)\\h*([1-9]\\d{0,2})(?:[.,]0)?)?"
              + "\\h*(?:stars?|sterne?n?|étoiles?|estrellas?|stelle|[★⭐]|[-–]\\h+\\p{L}[\\p{L} ]*)?");
  private static final Pattern SYMBOLS = Pattern.compile("(?:[★⭐]\\x{FE0F}?){1,5}☆{0,4}");
  private static final Pattern SCALE_IN_NAME =
      Pattern.compile("(?i)(?:\\b[01] ?(?:-|–|to)|out[ _]?of|/)[ _]?([1-9]\\d{0,2})\\b");

  /** With more than this share beyond the scale, it is the scale that is wrong, not a few typos. */
  private static final double STRAYS = 0.05;

  private final double scale;
  private final boolean scaleKnown;

  Ratings(Source source, String column, List<String> values) {
    Matcher stated = SCALE_IN_NAME.matcher(column);
    boolean inName = stated.find();
    scale = inName ? Integer.parseInt(stated.group(1)) : 5;
    DoubleSummaryStatistics bare = new DoubleSummaryStatistics();
    int beyond = 0;
    for (String value : values) {
      Matcher number = NUMBER.matcher(value);
      if (number.matches() && number.group(2) == null) {
        double rating = value(number);
        bare.accept(rating);
        beyond += rating < 0 || rating > scale ? 1 : 0;
      }
    }
    // Values from 0 to 1 are thumbs or shares rather than the worst of stars.
    boolean shares = !inName && bare.getMin() < 1 && bare.getMax() <= 1;
    scaleKnown = !shares && beyond <= STRAYS * (double) bare.getCount();
    if (!scaleKnown) {
      source.warn(
          "the scale of column %s is unknown, as it runs from %s to %s: state it in the column's name,"
              + " as in 'rating (1-10)', or write 8/10",
          Source.quote(column), bare.getMin(), bare.getMax());
    }
  }

  /** Returns the stars, or null if the value is unreadable or its scale unknown. */
  @Nullable Double read(String value) {
    Matcher number = NUMBER.matcher(value);
    if (!number.matches()) {
      long lit = value.chars().filter(c -> c == '★' || c == '⭐').count();
      return SYMBOLS.matcher(value).matches() ? Double.valueOf((double) lit) : null;
    }
    String outOf = number.group(2);
    double stars = value(number) * 5 / (outOf == null ? scale : Integer.parseInt(outOf));
    return (outOf != null || scaleKnown) && stars >= 0 && stars <= 5 ? stars : null;
  }

  private static double value(Matcher number) {
    return Double.parseDouble(number.group(1).replace(',', '.'));
  }
}
