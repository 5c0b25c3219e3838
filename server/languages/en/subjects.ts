/** Words that show a text to be about programming. */
export const TECHNICAL_WORDS = `compiler, compile, runtime, parameter, constructor, destructor, boolean, integer, null
  callback, mutex, daemon, api, sdk, cli, sql, mysql, json, xml, html, css, http, url, regex, git, github, repo, rebase
  npm, stdin, stdout, stderr, javascript, typescript, python, java, php, jquery, ajax, linux, unix, docker, parser, parse
  syntax, debug, debugger, stack trace, namespace, plugin, config, localhost, pid, cpu, byte, iterator, unit test, enum
  pull request, source code, endpoint, struct, async, subprocess, file system, filesystem, subclass, superclass, varchar
  throw/raise/catch/return/log/handle/print/emit @determiner error/exception/warning
  throw/raise/catch/return/log/handle/print/emit errors/exceptions/warnings
  child/parent/zombie/orphan/background process, error code/handling/handler/log, garbage collection/collector
  algorithm, codebase, working tree, hypothesis, regression test, standard error/deviation, disaster recovery, dead letter
  command line, data structure, return value, for/while loop`;

/** Everyday words that are also things in a computer. */
export const MACHINES = `process, thread, job, task, server, client, session, connection, socket, container, function, method
  worker, object, variable, string, array, pointer, loop, module, script, code, query, database, cache, buffer, node, branch
  commit, token, handler, signal, program, command, build, request, file, directory, kernel, terminal, lookup, test, flag, value, loading`;

/** Beside one of those, these are plain terms. */
export const MACHINE_TERMS = `kill, abort, terminate, execute, execution, exception, fatal, panic, throw, deadlock, zombie
  orphan, slave, master, daemon, dump, destroy, argument, dead, die, invalid, illegal, suspend, interrupt, lazy, greedy
  fail, mock, stub, dummy, dirty, stale, false, true, blame`;

/** Polar in everyday speech; among programmers, just what the thing is called. */
export const JARGON = `error, fault, trap, catch, warning, warn, alert, failure, reject, deny, forbid, forbidden, refuse
  block, eager, strict, break, hang, drop, discard, ignore, cancel, miss, missing, empty, limit
  restrict, force, conflict, collision, attack, threat, vulnerability, exploit, leak, overflow, overload, override, bug
  corrupt, crash, issue, problem, critical, static, abstract, negative, positive, valid, success, successful
  successfully, support, trust, secure, safe, unsafe, free, promise, resolve, accept, allow, share, save, clear, rich
  raw, native, friend, fix, solution, solve, hidden, unknown, undefined, obsolete, deprecated, deprecate
  unexpected, escape, fire, hit, cut, split, strip, lock, delay, noise, loss, dynamic, super, protect, protected, top
  persistent, optimize, optimise, work, correctly, properly, available, avoid, compatible, enable, disable, achieve`;

/** Words that people use far more to say what they are talking about than what they think of it. */
export const TOPICS = `cancer, tumour, tumor, disease, illness, infection, injury, wound, fracture, trauma, stroke, virus
  flu, fever, diabetes, dementia, asthma, allergy, disability, disorder, symptom, pain, emergency, accident, casualty
  surgery, patient, drug, addiction, depression, anxiety, stress, death, funeral, fire, flood, storm, crisis
  crime, criminal, prison, fraud, theft, murder, war, battle, weapon, gun, bomb, attack, terror, terrorism, terrorist
  risk, hazard, danger, alarm, warning, safety, security, health, care, support, help, aid, relief, rescue, charity
  waste, garbage, debt, tax, poverty, unemployment, complaint, conflict, error, defect, damage, loss, pest, poison
  horror, comedy, romance, thriller, fantasy, adventure, beauty, gift, party, holiday, award, prize, credit, interest
  trust, benefit, welfare, justice, peace, freedom, energy, quality, value, faith, friend, sick, mental, critical`;
