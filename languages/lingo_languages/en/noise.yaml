# Phrases for the cleaners; docs/cleaning.md says where each kind is sought.
greetings: [
  hi, hiya, hello, hey, howdy, greetings, dear, morning all, good morning, good afternoon,
  good evening, good day, to whom it may concern,
]
addressees: [
  all, everyone, everybody, there, again, guys, folks, friends, colleagues, team, staff, support,
  customer service, customer support, customer care, help desk, helpdesk, service desk, admin,
  sir, sirs, madam, ma'am, customer, developer, developers,
]
courtesies: [
  hope you are well, hope you're well, hope you are doing well, hope you're doing well,
  i hope you are well, i hope you're well, i hope you are doing well, i hope you're doing well,
  hope all is well, i hope all is well, hope this finds you well, i hope this finds you well,
  i hope this email finds you well, i hope this message finds you well, how are you,
  sorry to bother you, thanks for your reply, thank you for your reply, please advise, please help,
  please help me, please assist, please let me know, any help is appreciated,
  any help appreciated, any help would be appreciated, any help would be greatly appreciated,
]
closings: [
  regards, kind regards, kindest regards, best regards, warm regards, warmest regards, rgds,
  with regards, with kind regards, with best regards, best wishes, all the best, sincerely,
  yours sincerely, sincerely yours, yours faithfully, yours truly, respectfully, warmly, cheers,
  thanks, thx, many thanks, with thanks, thanks a lot, thanks again, thanks so much,
  thanks in advance, many thanks in advance, thanks for your help, thanks for your time,
  thank you, thank you so much, thank you very much, thank you in advance,
  thank you for your help, thank you for your time, much appreciated, take care, talk soon,
  have a nice day, have a good day, have a great day, looking forward to your reply,
  looking forward to hearing from you, i look forward to your reply,
  i look forward to hearing from you,
]
headings: [
  # Forms
  summary, description, details, steps, steps to reproduce, repro steps, to reproduce,
  how to reproduce, describe the bug, expected, expected result, expected results,
  expected behavior, expected behaviour, actual, actual result, actual results, actual behavior,
  actual behaviour, current behavior, current behaviour, observed, what happened, environment,
  additional context, additional information, workaround, subject, message, comment, comments,
  question, answer, pros, cons,
  # Abstracts
  abstract, background, context, introduction, importance, rationale, purpose, aim, aims,
  objective, objectives, study objective, design, study design, setting, settings, participants,
  patients, subjects, materials, method, methods, methodology, approach, intervention,
  interventions, measurements, measures, outcomes, main outcomes, main outcome measure,
  main outcome measures, data sources, search methods, selection criteria, data collection,
  analysis, result, results, main results, findings, discussion, limitations, implications,
  interpretation, conclusion, conclusions, authors' conclusions, relevance, significance,
  originality, value, funding, trial registration, keywords,
]
template_leads: [
  thank you for filing, thanks for filing, thank you for reporting, thanks for reporting,
  thank you for opening an issue, thanks for opening an issue, thanks for taking the time to fill,
]
months: [
  january, february, march, april, may, june, july, august, september, october, november,
  december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec,
]
weekdays: [
  monday, tuesday, wednesday, thursday, friday, saturday, sunday,
  mon, tue, tues, wed, thu, thur, thurs, fri, sat, sun,
]
day_parts: [morning, afternoon, evening, night]
date_leads: [on, since, until, by, dated]
non_answers: [
  no, nope, none, nil, nothing, nothing to add, nothing to say, nothing to report,
  nothing comes to mind, nothing i can think of, can't think of anything, not really, not sure, not at this time,
 
  unsure, no idea, idk, dunno, don't know, i don't know, i do not know, not applicable,
  no comment, no comments, no further comment, no further comments, no answer, no response,
  no opinion, no suggestion, no suggestions, no feedback, i have no comment, i have no comments,
  i have nothing to add, prefer not to say, see above, as above, same as above,
  # Subjects that fit any mail
  question, a question, quick question, query, inquiry, enquiry, request, help, urgent,
]
non_answer_padding: [
  really, else, more, further, much, in particular, at all, at this time, at the moment, for now,
  right now, so far, sorry, thanks, thank you,
]
# The first word of each is the label.
praise: [
  Praise, good, gud, great, nice, fine, cool, super, superb, amazing, awesome, excellent, perfect,
  best, brilliant, fantastic, fabulous, wonderful, marvellous, marvelous, outstanding, terrific,
  incredible, impressive, lovely, beautiful, wow, love, loved, loving, i like, like it, liked it,
  well done, keep it up, recommended, highly recommend, five stars, 5 stars,
  fab, top notch,
]
scorn: [
  Criticism, bad, worst, poor, awful, terrible, horrible, dreadful, useless, worthless, rubbish,
  trash, garbage, junk, crap, sucks, lame, pathetic, disgusting, disappointing, disappointed,
  hate, waste of time,
]
verdict_padding: [
  a, an, the, this, that, that's, it, it's, its, is, was, i, i'm, am, and, all, so, very, really,
  just, too, quite, pretty, such, what, much, most, simply, absolutely, totally, truly, ever,
  overall, so far, one, job, work, stuff, thanks, thank you, ok, okay, for, me, my, everyone, to use,
]
verdict_objects: [app, apps, application, product, experience]
