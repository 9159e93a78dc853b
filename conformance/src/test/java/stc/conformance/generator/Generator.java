package stc.conformance.generator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stc.conformance.generator.Grammar.Rule;

/** Expands the grammar at random into one program. */
final class Generator {
    private static final Pattern TOKEN = Pattern.compile("‹([^›]*)›|[\\[\\]]");
    private static final int TOP_DEPTH = 2;
    private static final int MAX_DEPTH = 7;
    private static final int MAX_LOOP_NESTING = 3;

    /** Beyond so many nodes, a statement at the top of a method gets only leaves. */
    private static final int STATEMENT_SIZE = 12;

    private record Variable(String name, Sort sort, boolean writable) {}

    /** What a piece may use. A method sees the methods before it as variables, so nothing recurses by accident. */
    private record Scope(List<Variable> variables, int depth, int loops) {
        Scope with(Variable variable) {
            List<Variable> more = new ArrayList<>(variables);
            more.add(variable);
            return new Scope(more, depth, loops);
        }

        Scope withoutCalls() {
            return new Scope(
                    variables.stream()
                            .filter(each -> each.sort != Sort.METHOD && each.sort != Sort.BLOCK)
                            .toList(),
                    depth,
                    loops);
        }

        List<Variable> all(Sort sort, boolean toWrite) {
            return variables.stream()
                    .filter(each -> each.sort == sort && (each.writable || !toWrite))
                    .toList();
        }
    }

    private final Grammar grammar;
    private final SplittableRandom random;
    private int names;
    private int room;

    Generator(Grammar grammar, long seed) {
        this.grammar = grammar;
        this.random = new SplittableRandom(seed);
    }

    Node program() {
        return expand(Sort.PROGRAM, choose(grammar.rulesFor(Sort.PROGRAM)), new Scope(List.of(), 0, 0));
    }

    private Node generate(Sort sort, Scope scope) {
        if (sort == Sort.STATEMENTS) {
            List<Node> statements = new ArrayList<>();
            for (int count = scope.depth <= TOP_DEPTH ? random.nextInt(2, 6) : random.nextInt(1, 3);
                    count > 0;
                    count--) {
                statements.add(generate(Sort.STATEMENT, scope));
            }
            return Node.statements(statements);
        }
        if (scope.depth <= TOP_DEPTH) {
            room = STATEMENT_SIZE;
        }
        boolean leafOnly = --room < 0 || scope.depth >= MAX_DEPTH;
        List<Rule> rules = grammar.rulesFor(sort).stream()
                .filter(rule -> (rule.isLeaf() || !leafOnly) && fits(rule, scope))
                .toList();
        return expand(sort, choose(rules), scope);
    }

    private Rule choose(List<Rule> rules) {
        int ticket = random.nextInt(rules.stream().mapToInt(Rule::weight).sum());
        int index = 0;
        while ((ticket -= rules.get(index).weight()) >= 0) {
            index++;
        }
        return rules.get(index);
    }

    private static boolean fits(Rule rule, Scope scope) {
        if (rule.loops() && scope.loops >= MAX_LOOP_NESTING) {
            return false;
        }
        return TOKEN.matcher(rule.template()).results().allMatch(token -> {
            String[] words = String.valueOf(token.group(1)).split(" ", -1);
            boolean toWrite = words[0].equals("write");
            return !(toWrite || words[0].equals("read"))
                    || !scope.all(Grammar.sortNamed(words[1]), toWrite).isEmpty();
        });
    }

    private Node expand(Sort sort, Rule rule, Scope outer) {
        Deque<Scope> enclosing = new ArrayDeque<>();
        Scope scope = new Scope(outer.variables, outer.depth + 1, outer.loops + (rule.loops() ? 1 : 0));
        List<Node> children = new ArrayList<>();
        List<String> named = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        Matcher token = TOKEN.matcher(rule.template());
        while (token.find()) {
            String[] words = (token.group(1) == null ? token.group() : token.group(1)).split(" ", -1);
            String replacement = "";
            switch (words[0]) {
                case "[" -> {
                    enclosing.push(scope);
                    replacement = "[";
                }
                case "]" -> {
                    scope = enclosing.pop();
                    replacement = "]";
                }
                case "quiet" -> scope = scope.withoutCalls();
                case "same" -> replacement = named.get(Integer.parseInt(words[1]) - 1);
                case "pick" -> replacement = words[random.nextInt(1, words.length)].replace('_', ' ');
                case "name" -> {
                    replacement = "v" + names++;
                    named.add(replacement);
                }
                case "parameter", "variable" -> {
                    String name = words.length > 2 ? words[2] : "v" + names++;
                    scope = scope.with(new Variable(name, Grammar.sortNamed(words[1]), words[0].equals("variable")));
                    named.add(name);
                    replacement = words.length > 2 ? "" : name;
                }
                case "read", "write" -> {
                    List<Variable> candidates = scope.all(Grammar.sortNamed(words[1]), words[0].equals("write"));
                    replacement = candidates.get(random.nextInt(candidates.size())).name;
                    named.add(replacement);
                }
                default -> {
                    children.add(generate(Grammar.sortNamed(words[0]), scope));
                    replacement = Node.HOLE;
                }
            }
            token.appendReplacement(text, Matcher.quoteReplacement(replacement));
        }
        return new Node(sort, token.appendTail(text).toString(), children);
    }
}
