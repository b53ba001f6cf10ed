# Every reply is the open model's, unedited.
otherwise: open model
