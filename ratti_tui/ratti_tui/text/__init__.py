"""Text mode: sentences in, sentences out."""
