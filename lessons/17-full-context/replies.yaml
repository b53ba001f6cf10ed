# Every recorded reply is the open model's, unedited. The long chat is scripted in the lesson itself, and is not recorded.
otherwise: open model
