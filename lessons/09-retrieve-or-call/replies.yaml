# Every reply is the open model's own.
otherwise: open model
