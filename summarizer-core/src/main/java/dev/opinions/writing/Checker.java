package dev.opinions.writing;

import static java.util.stream.Collectors.joining;

import dev.opinions.api.Analysis;
import dev.opinions.api.Evidence;
import dev.opinions.api.Point;
import dev.opinions.api.Polarity;
import dev.opinions.api.Writing;
import dev.opinions.api.Writing.Reason;
import dev.opinions.internal.Work;
import dev.opinions.internal.analysis.CorpusAnalysis;
import dev.opinions.internal.view.Views;
import dev.opinions.writing.Dossier.Entry;
import dev.opinions.writing.Statement.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks a claim's words against the passages that it cites.
 *
 * <p>A claim is cut into statements where its view turns. Each cited passage must bear out one of
 * them, in subject and polarity, and each statement must be borne out by one of the passages.
 */
final class Checker {
  /** From this leaning, a statement contradicts a passage of the other side. */
  private static final double LEANS = 0.25;

  /** From this leaning, a statement says more than a passage that takes no side. */
  private static final double JUDGES = 0.7;

  private static final Pattern DENIAL =
      Pattern.compile("(?i)\\b(?:no|not|never|without|lack\\w*|missing)\\b|n['’]t\\b");

  /**
   * The outcome for one claim.
   *
   * @param points those that the claim speaks for
   * @param fault why it is left out, if it is
   */
  record Checked(Writing.Claim claim, List<Point> points, @Nullable Reason fault) {}

  private final Dossier dossier;
  private final Views views;
  private final Subjects subjects;
  private final Predicate<String> filter;
  private final boolean needsGist;

  Checker(
      Analysis analysis,
      List<Point> points,
      Dossier dossier,
      Predicate<String> filter,
      boolean needsGist) {
    this.dossier = dossier;
    this.filter = filter;
    this.needsGist = needsGist;
    views = CorpusAnalysis.viewsOf(analysis);
    subjects = new Subjects(analysis, points, dossier.entries());
  }

  Checked check(Draft draft) {
    Work.stopIfInterrupted();
    List<Entry> entries = dossier.entries();
    if (draft.citations().isEmpty()) {
      return failed(draft, Reason.NO_CITATION);
    }
    if (draft.citations().stream().anyMatch(number -> number < 1 || number > entries.size())) {
      return failed(draft, Reason.UNKNOWN_PASSAGE);
    }
    List<Statement> written = Statement.allIn(draft.text());
    if (Literals.isActive(draft.text())
        || !written.stream().allMatch(Statement::safe)
        || !filter.test(draft.text())) {
      return failed(draft, Reason.UNSAFE);
    }
    List<Statement> statements = needsGist ? Statement.allIn(draft.gist()) : written;
    if ((needsGist && !draft.hasGist())
        || statements.isEmpty()
        || !statements.stream().allMatch(Statement::english)) {
      return failed(draft, Reason.UNCHECKABLE);
    }
    List<Entry> support = new ArrayList<>();
    for (int number : draft.citations()) {
      Entry entry = entries.get(number - 1);
      List<Statement> onSubject =
          statements.stream().filter(s -> isAbout(entry, s, written)).toList();
      if (onSubject.isEmpty() && isEnglish(entry)) {
        return failed(draft, Reason.OTHER_SUBJECT);
      }
      if (onSubject.stream().anyMatch(statement -> agrees(entry, statement))) {
        support.add(entry);
      } else if (!onSubject.isEmpty()) {
        return failed(draft, Reason.OTHER_POLARITY);
      }
    }
    List<Evidence> evidence =
        support.stream()
            .filter(entry -> views.mayQuote(entry.passage()))
            .map(entry -> Evidence.of(views.terms().text().get(entry.passage())))
            .toList();
    Reason fault =
        evidence.isEmpty() ? Reason.UNCHECKABLE : additions(draft, statements, written, support);
    return new Checked(
        new Writing.Claim(draft.text(), evidence), pointsMade(statements, support), fault);
  }

  private static Checked failed(Draft draft, Reason reason) {
    return new Checked(new Writing.Claim(draft.text(), List.of()), List.of(), reason);
  }

  /** Looks for what a claim says beyond its passages. */
  private @Nullable Reason additions(
      Draft draft, List<Statement> statements, List<Statement> written, List<Entry> support) {
    List<String> texts = support.stream().map(Entry::text).toList();
    boolean general = statements.stream().allMatch(s -> subjects.anchors(s).isEmpty());
    String counts =
        general
            ? dossier.overview()
            : pointsMade(statements, support).stream()
                .map(point -> point.share().toString())
                .collect(joining("\n"));
    if (!Literals.figuresAreIn(draft.text(), counts + "\n" + String.join("\n", texts))) {
      return Reason.INVENTED_FIGURE;
    }
    if (!Literals.quotesAreIn(draft.text(), texts)) {
      return Reason.INVENTED_QUOTE;
    }
    for (Statement statement : statements) {
      List<Entry> behind =
          support.stream()
              .filter(e -> isAbout(e, statement, written) && agrees(e, statement))
              .toList();
      if (behind.isEmpty()
          || (behind.stream().allMatch(this::isEnglish) && overreaches(statement, behind))) {
        return Reason.UNSUPPORTED;
      }
    }
    return null;
  }

  /** A paraphrase may bring new words, but no point or name, and not for most of its subject. */
  private boolean overreaches(Statement statement, List<Entry> behind) {
    List<Word> anchors = subjects.anchors(statement);
    List<Word> added =
        anchors.stream()
            .filter(word -> behind.stream().noneMatch(entry -> subjects.mentions(entry, word)))
            .toList();
    return added.stream().anyMatch(subjects::namesPoint)
        || subjects.particulars(statement).stream().anyMatch(word -> isMisspoken(word, behind))
        || (2 * added.size() > anchors.size()
            && behind.stream().noneMatch(entry -> subjects.alike(entry, statement)));
  }

  /** Finds a name that no passage has, and "no fee" where the passages tell of a fee. */
  private boolean isMisspoken(Word word, List<Entry> behind) {
    List<Entry> having = behind.stream().filter(entry -> Subjects.spells(entry, word)).toList();
    return having.isEmpty()
        ? word.name() && !subjects.namesPoint(word)
        : word.denied() && having.stream().noneMatch(entry -> DENIAL.matcher(entry.text()).find());
  }

  private boolean isEnglish(Entry entry) {
    return views.terms().text().isEnglish(entry.passage());
  }

  /** A passage in another language can only match the claim as it was written, not its gist. */
  private boolean isAbout(Entry entry, Statement statement, List<Statement> written) {
    List<Word> anchors = subjects.anchors(statement);
    return anchors.isEmpty()
        || anchors.stream().anyMatch(word -> subjects.mentions(entry, word))
        || subjects.alike(entry, statement)
        || (needsGist
            && !isEnglish(entry)
            && written.stream()
                .flatMap(s -> subjects.anchors(s).stream())
                .anyMatch(word -> subjects.mentions(entry, word)));
  }

  /**
   * Compares a statement with a passage's heading. The passage's own words can overrule that, since
   * one that merely leans is counted with its topic's majority.
   */
  private boolean agrees(Entry entry, Statement statement) {
    double side = Math.signum(statement.leaning());
    double strength = Math.abs(statement.leaning());
    double own =
        side
            * Statement.allIn(entry.text()).stream()
                .mapToDouble(Statement::leaning)
                .average()
                .orElse(0);
    double heading = own <= -JUDGES ? -1 : side * Statement.sign(entry.polarity());
    if (subjects.anchors(statement).isEmpty()) {
      return strength >= LEANS && (heading > 0 || own >= LEANS);
    }
    if (strength < LEANS || own >= LEANS) {
      return true;
    }
    return entry.polarity() == Polarity.NEUTRAL ? strength < JUDGES && own > -LEANS : heading > 0;
  }

  /** Returns the points that the passages count under, and whose subject the claim takes up. */
  private List<Point> pointsMade(List<Statement> statements, List<Entry> support) {
    List<Word> anchors = statements.stream().flatMap(s -> subjects.anchors(s).stream()).toList();
    List<Point> points = new ArrayList<>();
    for (Entry entry : support) {
      for (Point point : entry.points()) {
        if (anchors.stream()
            .anyMatch(word -> entry.points().size() == 1 || subjects.names(point, word))) {
          points.add(point);
        }
      }
    }
    return points;
  }
}
