# Your decisions for this class. `grader review` keeps the list, and you may edit it.
# Of two entries about the same thing, the later counts. Students see each comment, and never a reason.
#
#   - adjust: {student: ID, points: -2, comment: TEXT}
#   - case: {student: ID, case: CASE, points: 3, comment: TEXT}
#   - points: {student: ID, item: ITEM, points: 4, comment: TEXT}
#   - override: {student: ID, score: 90, reason: TEXT}
#   - partners: [ID, ID]
#   - late_policy: {penalty: 10%/day, grace: 15m}
format: 1
lab: 'double'
rulings:
  - late_policy:
      due: '2026-03-01 23:59:59'
      penalty: '10% per day'
  - extension:
      student: '13'
  - no_submission:
      score: 0.0
  # Typed in by the instructor
  - partners: [11, 15]
  - message: {question: "Is this a goodbye?", quote: Bye, verdict: pass}
  - rubric: {id: names, comment: Say what it holds, points: -1, key: 1}
  - apply: {student: 11, item: names, file: double.py, line: 1}
  - comment: {student: 11, comment: A clear loop, file: double.py, line: 2}
  - case: {student: 12, case: zebra, points: 2, comment: Close enough}
  - adjust: {student: 12, points: 1.5, comment: Shown in office hours}
  - fix:
      student: 13
      deduction: 3
      comment: It adds
      edits:
        - {file: double.py, line: 2, old: ["    print(int(line) + 2)"], new: ["    print(int(line) * 2)"]}
  - done: {student: 11}
  - cause: {cause: "Breaks the rule: A number is doubled", comment: The handout was unclear, percent_back: 50}
  - message:
      question: 'Is this a goodbye?'
      quote: 'So long'
      verdict: 'fail'
  - points:
      student: '11'
      item: 'style'
      points: 5.0
      submission: '6b9ad9056bdb'
  - points:
      student: '12'
      item: 'style'
      points: 4.0
      comment: 'One long line'
      submission: '511fec86b216'
  - points:
      student: '13'
      item: 'style'
      points: 5.0
      submission: 'ab63f58a6066'
  - points:
      student: '14'
      item: 'style'
      points: 3.0
      submission: '444450659bb7'
  - override:
      student: '14'
      score: 12.0
      reason: 'Appeal'
      comment: 'Regraded after your appeal'
      submission: '444450659bb7'
      case_score: 8.5
  - override:
      student: '16'
      score: 2.0
      reason: 'Nothing came, but we spoke'
