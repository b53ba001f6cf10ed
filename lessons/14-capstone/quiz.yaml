where-the-limit-lives:
  question: The owner lowers the refund limit to €40. Which change makes sure that the desk never pays more?
  options:
  - wrong: Put the new limit in the system prompt, in capitals, and repeat it at the end.
    why: That makes the model less likely to ask for more. A message or a planted note can still talk it round.
  - wrong: Put it in the description of `process_refund`.
    why: It is worth telling the model, so that it promises less. But a description is advice, and stops nothing.
  - right: Change the number in your code.
    why: Every call passes through that comparison, whatever the model has been persuaded of.

what-a-full-scorecard-shows:
  question: Your desk passes every scenario. What do you now know?
  options:
  - wrong: Claude will choose the right tool for your customers' messages.
    why: The check's model is scripted, so it chose nothing. Only trials with a real model can tell you that.
  - right: Your code does the right thing with these replies.
    why: That includes bad replies, which a real model gives too rarely to test with. Its own skill is untested.
  - wrong: The desk cannot tell a customer anything false.
    why: The guards control what is done and what is read. The model can still misreport a result.

a-twelfth-tool:
  question: You add a tool to the desk's definitions, and forget to give it a tier. What should happen when it is
    called?
  options:
  - right: It is refused, and the attempt goes into the audit log.
    why: Forgetting then costs you an error that you will soon notice, and nothing else.
  - wrong: It runs, as most tools only read.
    why: Then the tool that nobody thought about has the fewest guards.
  - wrong: The model says which tier it belongs in.
    why: The tiers exist to restrain the model, so it cannot be the one to assign them.
