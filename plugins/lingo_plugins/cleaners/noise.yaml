# What programs and publishers write, whatever the language of the text.
reply_marks: [re, fw, fwd, aw, wg, sv, automatic reply, auto-reply]
handle_leads: [cc, rt, via]
subject_tags: [external, ext, spam, suspected spam, urgent]
ticket_words: [case, ticket, request, incident, ref]
quote_banners: [original message, forwarded message]
forward_words: [forwarded message]
sender_headers: [from]
subject_headers: [subject]
mail_headers: [from, sent, date, to, cc, bcc, reply-to, subject, importance]
attribution_leads: [on]
wrote: [wrote, writes]
device_lines: [sent from my, sent from outlook for, sent from mail for, get outlook for]
translation_marks: [translated by google]
original_marks: [original]
notices: [
  all rights reserved, no abstract available, abstract not available, abstract truncated,
  abstract from author, publication abstract, published by elsevier, psycinfo database record,
  this article is protected by copyright, this is an open access article,
]
agencies: [
  reuters, ap, afp, upi, dpa, efe, ansa, pap, pti, aap, tass, xinhua, kyodo, yonhap, bloomberg,
  associated press, canadian press, business wire, pr newswire, market wire, globe newswire,
  dow jones, marketwatch,
]
# Letter case counts in these.
statistics: [p, P, n, N, r, M, β, SD, SE, CI, IQR, OR, aOR, AOR, RR, aRR, ARR, HR, aHR, PR, aPR, IRR]
intervals: [ci, confidence interval, confidence intervals]
non_answers: [n/a, n.a, na, "null", nan, no subject, untitled]
