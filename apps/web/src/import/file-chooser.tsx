interface Props {
  label: string;
  multiple?: boolean;
  onChosen: (files: File[]) => void;
}

export const FileChooser = ({ label, multiple, onChosen }: Props) => (
  <label class="button primary file-chooser">
    {label}
    <input
      class="unseen"
      type="file"
      multiple={multiple}
      onChange={({ currentTarget: input }) => {
        onChosen([...(input.files ?? [])]);
        // The same file can then be chosen again.
        input.value = '';
      }}
    />
  </label>
);
