package dev.opinions.corpus;

import static java.lang.Integer.parseInt;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column's dates. Whether 01/02/2024 starts with the day is settled by the column's other
 * values, or not at all. A time without an offset is UTC.
 */
final class Dates {
  private static final Pattern EPOCH =
      Pattern.compile("(\\d{9,10})(\\d{3})?(?:\\d{3})*(?:\\.\\d+)?");
  private static final Pattern SPREADSHEET_DAYS = Pattern.compile("[3-5]\\d{4}(?:\\.\\d+)?");
  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(?:T|,? (?:at )?)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?(?:\\h?([AP]M))?"
              + "(?: ?(?:Z|UTC|GMT))?(?: ?([-+]\\d\\d(?::?\\d\\d)?))?");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})(?:[-/.](\\d\\d?)[-/.](\\d\\d?)|(\\d\\d)(\\d\\d))");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d\\d?)([-/. ]) ?(\\d\\d?)[-/.,] ?(\\d{4}|\\d\\d)\\b");

  /** Words may come first: a weekday, or "Reviewed in Canada on". */
  private static final Pattern MONTH_NAME =
      Pattern.compile(
          "(?i)(?:\\D{1,60} )??(?:(\\d\\d?)(?:st|nd|rd|th|\\.)?[- ]([a-z]{3,9})\\.?"
              + "|([a-z]{3,9})\\.? (\\d\\d?)(?:st|nd|rd|th)?),?[- ](\\d{4}|\\d\\d)");

  private static final long SPREADSHEET_DAY_OF_1970 = 25_569;

  private boolean dayFirst;
  private boolean monthFirst;

  private Dates() {}

  Dates(Source source, String column, List<String> values) {
    boolean needsOrder = false;
    for (String value : values) {
      Matcher date = YEAR_LAST.matcher(value);
      if (date.lookingAt()) {
        dayFirst |= parseInt(date.group(1)) > 12 && parseInt(date.group(3)) <= 12;
        monthFirst |= parseInt(date.group(3)) > 12 && parseInt(date.group(1)) <= 12;
        needsOrder |= dependsOnOrder(date);
      }
    }
    if (needsOrder && dayFirst == monthFirst) {
      source.warn(
          "column %s does not show whether the day or the month comes first: write its dates as"
              + " year-month-day",
          Source.quote(column));
    }
  }

  static boolean isDate(String value) {
    return YEAR_LAST.matcher(value).lookingAt() || new Dates().read(value) != null;
  }

  /** Returns the instant, or null if the value is unreadable or ambiguous. */
  @Nullable Instant read(String value) {
    Matcher epoch = EPOCH.matcher(value);
    if (value.length() < 30 && epoch.matches()) {
      return Instant.ofEpochSecond(Long.parseLong(epoch.group(1))).plusMillis(number(epoch, 2));
    }
    if (SPREADSHEET_DAYS.matcher(value).matches()) {
      double days = Double.parseDouble(value) - (double) SPREADSHEET_DAY_OF_1970;
      return Instant.ofEpochSecond(Math.round(days * 86_400));
    }
    try {
      Matcher time = TIME.matcher(value);
      boolean timed = time.find();
      LocalDate day =
          day(timed ? value.substring(0, time.start()) + value.substring(time.end()) : value);
      if (day == null) {
        return null;
      }
      String offset = timed ? time.group(6) : null;
      return day.atTime(timed ? clock(time) : LocalTime.MIDNIGHT)
          .toInstant(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset));
    } catch (DateTimeException noSuchDayOrTime) {
      return null;
    }
  }

  private @Nullable LocalDate day(String value) {
    Matcher date = YEAR_FIRST.matcher(value);
    if (date.matches()) {
      int month = date.group(2) != null ? 2 : 4;
      return LocalDate.of(number(date, 1), number(date, month), number(date, month + 1));
    }
    date = YEAR_LAST.matcher(value);
    if (date.matches()) {
      if (dependsOnOrder(date) && dayFirst == monthFirst) {
        return null;
      }
      int first = number(date, 1);
      int second = number(date, 3);
      return first > 12 || (second <= 12 && !(monthFirst && !dayFirst))
          ? LocalDate.of(year(date, 4), second, first)
          : LocalDate.of(year(date, 4), first, second);
    }
    date = MONTH_NAME.matcher(value);
    if (date.matches()) {
      boolean dayLeads = date.group(1) != null;
      String name = date.group(dayLeads ? 2 : 3).toUpperCase(Locale.ROOT);
      for (Month month : Month.values()) {
        if (month.name().startsWith(name)) {
          return LocalDate.of(year(date, 5), month, number(date, dayLeads ? 1 : 4));
        }
      }
    }
    return null;
  }

  /** Countries that write dates with dots put the day first. */
  private static boolean dependsOnOrder(Matcher date) {
    int first = number(date, 1);
    int second = number(date, 3);
    return first <= 12 && second <= 12 && first != second && !date.group(2).equals(".");
  }

  private static LocalTime clock(Matcher time) {
    int hour = number(time, 1);
    if (time.group(5) != null) {
      hour = hour % 12 + (time.group(5).equalsIgnoreCase("PM") ? 12 : 0);
    }
    int nanos = time.group(4) == null ? 0 : parseInt((time.group(4) + "00000000").substring(0, 9));
    return LocalTime.of(hour, number(time, 2), number(time, 3), nanos);
  }

  /** Two digits mean 1969 to 2068, as in POSIX. */
  private static int year(Matcher date, int group) {
    int year = number(date, group);
    return year >= 100 ? year : year + (year < 69 ? 2000 : 1900);
  }

  private static int number(Matcher match, int group) {
    return match.group(group) == null ? 0 : parseInt(match.group(group));
  }
}
