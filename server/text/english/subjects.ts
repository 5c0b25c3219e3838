/** Words that show a text to be about programming. Words with a common everyday sense are left out. */
export const TECHNICAL_WORDS = `compiler, compile, runtime, variable, parameter, argument list, constructor, destructor
  boolean, integer, string, array, pointer, null, callback, thread, mutex, daemon, kernel, socket, api, sdk, cli, sql
  json, xml, html, css, http, url, regex, git, github, repo, repository, commit, rebase, npm, stdin, stdout, stderr
  javascript, typescript, python, java, php, jquery, linux, unix, bash, docker, server, database, query, cache, buffer
  parser, parse, syntax, debug, debugger, stack trace, exception, function, method, module, namespace, script, code
  plugin, config, localhost, pid, cpu, byte, iterator, loop, unit test, pull request, merge, branch, dependency, node
  handler, endpoint, token, timeout, hash, enum, struct, async, goroutine, subprocess, terminal, directory, file system
  throw/raise/catch/return/log/handle/print/emit @determiner error/exception/warning
  throw/raise/catch/return/log/handle/print/emit errors/exceptions/warnings
  kill/abort/terminate @determiner process/job/task/session/connection/container/signal
  child/parent/zombie/orphan/background process, error message/code/handling/handler/log, garbage collection/collector`;

/** Polar in everyday speech; among programmers, just what the thing is called. */
export const JARGON = `kill, abort, terminate, execute, execution, error, exception, fatal, panic, fault, trap, throw, catch
  warning, warn, alert, fail, failure, invalid, illegal, bad request, reject, deny, forbid, forbidden, refuse, block
  dead, deadlock, die, zombie, orphan, slave, master, garbage, dump, dirty, clean, lazy, greedy, eager, stale, strict
  break, interrupt, suspend, hang, drop, destroy, discard, ignore, cancel, miss, missing, empty, limit, restrict, force
  conflict, collision, attack, threat, vulnerability, hack, exploit, leak, overflow, overload, override, corrupt, crash
  bug, issue, problem, critical, severe, static, abstract, negative, positive, false, true, valid, success, successful
  support, trust, secure, safe, unsafe, free, promise, resolve, accept, allow, share, save, clear, rich, smart, strong
  weak, loose, raw, native, friend, benefit, fix, solution, solve, correct, wrong, right, proper, properly, mock, dummy
  stub, hidden, unknown, undefined, obsolete, deprecated, deprecate, unexpected, escape, fire, hit, cut, split, strip
  blame, lock, delay, noise, loss, lose, dynamic, super, protect, protected, persistent, optimize, optimise, complex`;

/** Words that people use far more to say what they are talking about than what they think of it. */
export const TOPICS = `cancer, tumour, tumor, disease, illness, infection, injury, wound, fracture, trauma, stroke, virus
  flu, fever, diabetes, dementia, asthma, allergy, disability, disorder, symptom, pain, emergency, accident, casualty
  surgery, patient, drug, addiction, depression, anxiety, stress, death, funeral, fire, flood, storm, disaster, crisis
  crime, criminal, prison, fraud, theft, murder, war, battle, weapon, gun, bomb, attack, terror, terrorism, terrorist
  risk, hazard, danger, alarm, warning, safety, security, health, care, support, help, aid, relief, rescue, charity
  waste, rubbish bin, debt, tax, poverty, unemployment, complaint, conflict, error, defect, damage, loss, pest, poison
  horror, comedy, romance, thriller, fantasy, adventure, beauty, gift, party, holiday, award, prize, credit, interest
  trust, benefit, welfare, justice, peace, freedom, energy, quality, value, faith, friend, sick, mental, critical`;
